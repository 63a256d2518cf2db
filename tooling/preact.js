/** Vite's `resolve` setting that runs the React packages on Preact, which weighs a tenth of React DOM. */
export const onPreact = {
  alias: Object.entries({
    react: 'preact/compat',
    'react/jsx-runtime': 'preact/compat/jsx-runtime',
    'react-dom': 'preact/compat',
    'react-dom/client': 'preact/compat/client',
  }).map(([name, replacement]) => ({ find: new RegExp(`^${name}$`), replacement })),
  dedupe: ['preact'],
};
