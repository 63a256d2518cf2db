/** These load with the window, so that no game's first load pays for them. */
export const GUIDE_STYLES = /* CSS */ `
  .parlour-guide-overlay, .parlour-guide::backdrop { position: fixed; z-index: 15000; inset: 0; background: rgba(0, 0, 0, 0.5); }
  .parlour-guide {
    --pl-card: light-dark(#fff, #211d1a);
    --pl-line: light-dark(#e5e7eb, #403933);
    --pl-accent: #2563eb;
    --pl-on-accent: #fff;
    position: fixed; z-index: 15001; display: flex; flex-direction: column;
    max-width: none; max-height: none; margin: 0; padding: 0; overflow: visible;
    border: 1px solid var(--pl-line); border-radius: 12px; outline: none;
    background: var(--pl-card); box-shadow: 0 20px 60px rgba(0, 0, 0, 0.3);
    color: light-dark(#374151, #e9e1d5);
  }
  .parlour-guide[data-standalone] { inset: 0; padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left); border: 0; border-radius: 0; }
  .parlour-guide-header {
    display: flex; align-items: center; padding: 16px; border-bottom: 1px solid var(--pl-line);
    border-radius: 12px 12px 0 0; background: light-dark(#f9fafb, #2a2521);
    -webkit-user-select: none; user-select: none;
  }
  [data-movable] > .parlour-guide-header { cursor: move; touch-action: none; }
  [data-movable] > .parlour-guide-header:active { cursor: grabbing; }
  .parlour-guide-header > h2 { flex: 1; min-width: 0; font: 600 1.125rem / 1.1 var(--pl-display); }
  .parlour-guide-header > button { margin-block: -8px; }
  .parlour-guide-language { width: 44px; height: 44px; padding: 0; border: 0; background: none; color: inherit; font: 12px var(--pl-font); cursor: pointer; }
  .parlour-guide-language > span { padding: 4px 8px; border-radius: 4px; background: var(--pl-line); }
  .parlour-guide-tabs { display: flex; flex: none; flex-wrap: wrap; gap: 8px; padding: 12px 16px; overflow-x: auto; border-bottom: 1px solid var(--pl-line); scrollbar-width: none; }
  .parlour-guide-tabs > button { flex: 1 0 28%; padding: 8px 16px; border: 0; border-radius: 6px; background: var(--pl-line); color: inherit; font: 0.875rem / 20px var(--pl-font); cursor: pointer; transition: all 0.2s; }
  .parlour-guide-tabs > [aria-selected='true'], .parlour-guide-language[aria-pressed='true'] > span { background: var(--pl-accent); color: #fff; font-weight: 700; }
  .parlour-guide-page { position: relative; display: grid; flex: 1; grid-template-columns: minmax(0, 40rem); grid-auto-rows: max-content; gap: 14px; justify-content: center; padding: 24px; overflow: auto; outline-offset: -3px; line-height: 1.6; overscroll-behavior: contain; }
  .parlour-guide-page > :is(svg, button) { justify-self: center; max-width: 100%; }
  .parlour-guide-page > h3 { font: 600 1.25rem / 1.2 var(--pl-display); }
  .parlour-guide-handle { position: absolute; inset: 4px; display: grid; place-content: center; touch-action: none; }
  .parlour-guide:hover > .parlour-guide-handle::after { content: ''; width: 4px; height: 4px; border: 2px solid #3b82f6; background: #fff; }
  .parlour-guide-handle[data-edge^='n'] { top: -4px; height: 8px; cursor: ns-resize; }
  .parlour-guide-handle[data-edge^='s'] { top: calc(100% - 4px); height: 8px; cursor: ns-resize; }
  .parlour-guide-handle[data-edge$='w'] { left: -4px; width: 8px; cursor: ew-resize; }
  .parlour-guide-handle[data-edge$='e'] { left: calc(100% - 4px); width: 8px; cursor: ew-resize; }
  .parlour-guide-handle:is([data-edge='ne'], [data-edge='sw']) { cursor: nesw-resize; }
  .parlour-guide-handle:is([data-edge='nw'], [data-edge='se']) { cursor: nwse-resize; }
  @media (pointer: coarse), (max-height: 520px) {
    .parlour-guide-header { padding: 10px 2px 10px 16px; }
    .parlour-guide-header > h2 { font-size: 1rem; }
    .parlour-guide-tabs { flex-wrap: nowrap; padding: 4px 8px; }
    .parlour-guide-tabs > button { flex-basis: auto; min-height: 44px; }
    .parlour-guide-page { padding: 16px; }
  }
`;
