import { ParlourProvider, Surface } from '@parlour/react';
import { createElement } from 'react';

import.meta.glob(['../../../packages/*/src/{styles,table}.css', '../../arcade/src/arcade.css'], {
  eager: true,
});

const languages = Object.keys(import.meta.glob('../../../packages/react/src/locales/*.json')).map(
  (file) => file.replace(/^.*\/|\.json$/g, ''),
);

const toolbar = (title, icon, items) => ({ toolbar: { title, icon, items, dynamicTitle: true } });
const page = (viewMode) => ({
  minHeight: viewMode === 'docs' ? 0 : '100vh',
  padding: 16,
  background: 'var(--pl-paper)',
});

/** @type {import('@storybook/react-vite').Preview} */
export default {
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true },
    options: {
      storySort: {
        order: [
          'Games',
          ['Minesweeper', 'Memory Pairs', 'Memory Lightning', 'Rithmomachia'],
          'Books',
          ['Reader and hub'],
          'Parts',
          'Arcade',
        ],
      },
    },
  },
  globalTypes: {
    locale: toolbar('Language', 'globe', languages),
    theme: toolbar('Theme', 'mirror', ['light', 'dark']),
  },
  initialGlobals: { locale: 'en', theme: 'light' },
  decorators: [
    (Story, { globals: { locale, theme }, viewMode }) =>
      createElement(
        ParlourProvider,
        { locale, theme },
        createElement(Surface, { style: page(viewMode) }, createElement(Story)),
      ),
  ],
};
