import type { Meta, StoryObj } from '@storybook/react-vite';
import './parlour.ts';

export default {
  title: 'Parts/Tags',
  tags: ['autodocs'],
  parameters: { docs: { codePanel: true, canvas: { sourceState: 'shown' } } },
} satisfies Meta;

const SCRIPT = '<script type="module" src="https://your.site/elements/parlour.js"></script>';

/** Shows this HTML, and gives it as the story's source. */
const page = (html: string): StoryObj => ({
  render: () => <div dangerouslySetInnerHTML={{ __html: html }} />,
  parameters: { docs: { source: { code: `${SCRIPT}\n${html}`, language: 'html' } } },
});

export const TwoLines = page(
  `<parlour-memory-pairs config='{"pairs": 8}' locked save-key=""></parlour-memory-pairs>`,
);

export const SameBoardForAll = page(
  '<parlour-minesweeper seed="monday" locked save-key=""></parlour-minesweeper>',
);

export const Abacus = page('<parlour-abacus value="27" interactive></parlour-abacus>');

export const BadAttribute = page('<parlour-minesweeper config="{mines: 3}"></parlour-minesweeper>');
