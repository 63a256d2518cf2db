import '@parlour/book-react/styles.css';
import '@parlour/magic-combat-react/styles.css';
import '@parlour/memory-pairs-react/styles.css';
import '@parlour/memory-quiz-react/styles.css';
import '@parlour/minesweeper-react/styles.css';
import '@parlour/rithmomachia-react/styles.css';
import './hostile.css';

export const metadata = { title: 'A host site', icons: 'data:,' };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
