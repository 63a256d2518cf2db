export const COACH_STYLES = /* CSS */ `
  .parlour-ms-balloon {
    --pl-card: #e6e3c8; --pl-ink: #000; --pl-lit: #fff; --pl-line: #808080; --pl-focus: #000080;
    position: absolute; z-index: 2; grid-area: 2 / 1 / 3 / 2; inset: auto 6px 6px;
    max-width: 440px; max-height: calc(100% - 12px); margin-inline: auto; padding: 10px 12px; overflow-y: auto;
    border: 1px solid #000; background: #ffffe1; box-shadow: 3px 3px rgb(0 0 0 / 35%);
    color: #000; font-size: 14px; line-height: 1.35;
  }
  .parlour-ms-balloon:is([data-side='start'], [data-side='top']) { inset-block: 6px auto; }
  [data-frame='roomy'] .parlour-ms-balloon { grid-row: 3 / 4; }
  .parlour-ms .parlour-ms-balloon[data-side='top'] { grid-row: auto; }
  [data-frame='sideways'] .parlour-ms-balloon { grid-area: auto; inset: 6px 50px auto auto; width: min(250px, 50%); }
  [data-frame='sideways'] .parlour-ms-balloon[data-side='start'] { inset-inline: 6px auto; }
  .parlour-ms .parlour-ms-balloon[data-side='beside'] { grid-area: auto; inset: 0 auto auto calc(100% + 16px); width: 280px; max-height: 100%; }
  .parlour-ms-balloon > p { margin: 0; }
  .parlour-ms .parlour-ms-balloon > [data-icon] { float: right; margin: -10px -12px -8px 0; background: none; box-shadow: none; }
  .parlour-ms-balloon > .parlour-button:not([data-icon]) { margin: 8px 8px 0 0; padding-inline: 12px; font-size: 14px; }
  .parlour-ms-balloon > .parlour-button:not([data-icon]):has(+ dl) { float: right; margin: 8px 0 0 8px; padding-inline: 8px; }
  .parlour-ms-balloon > small { display: block; margin-top: 6px; color: #4a4a3c; font-size: 12px; }
  .parlour-ms-balloon > dl { display: grid; grid-template-columns: repeat(4, auto); gap: 0 6px; margin: 8px 0 0; font-size: 12px; white-space: nowrap; }
  .parlour-ms-balloon[data-side='beside'] > dl, [data-frame='sideways'] .parlour-ms-balloon > dl { grid-template-columns: auto auto; }
  .parlour-ms-balloon dd { margin: 0; font-weight: 700; }

  .parlour-ms-board .parlour-ms-cell[data-note='first'] { background: radial-gradient(closest-side, #fff 78%, #c40078 82% 98%, var(--pl-open)); }
  .parlour-ms-board .parlour-ms-cell[data-note='second'] { background: #fff; box-shadow: inset 0 0 0 3px #c40078; }
  .parlour-ms-board .parlour-ms-cell[data-note='known'] { background: var(--pl-mine) center / 62% no-repeat, var(--pl-bevelled); }
  .parlour-ms-board .parlour-ms-cell[data-note='found'] { background: #b80000; color: #fff; }
  .parlour-ms-board .parlour-ms-cell[data-note='guess'] { background: #ffd21f; box-shadow: inset 0 0 0 2px #000; color: #000; }
  .parlour-ms-board .parlour-ms-cell[data-note='safe'] { background: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='m3.5 8.5 3 3 6-7' fill='none' stroke='%23fff' stroke-width='2.2'/%3E%3C/svg%3E") center / 85% no-repeat #0a7a22; color: transparent; }
  .parlour-ms-board .parlour-ms-cell[data-note^='odds'] { background: var(--pl-tint) content-box padding-box; box-shadow: inset 1px 1px #fff; color: #000; font: 400 calc(var(--pl-cell) * 0.44) / var(--pl-cell) Tahoma, system-ui, sans-serif; }
  .parlour-ms-board .parlour-ms-cell[data-note='odds-0'] { --pl-tint: #0a7a22; color: #fff; font-weight: 700; }
  .parlour-ms-cell[data-note='odds-1'] { --pl-tint: #c4dfa4; }
  .parlour-ms-cell[data-note='odds-2'] { --pl-tint: #e3d9a0; }
  .parlour-ms-cell[data-note='odds-3'] { --pl-tint: #efba78; }
  .parlour-ms-cell[data-note='odds-4'] { --pl-tint: #ee9276; }
  .parlour-ms-board .parlour-ms-cell[data-note='odds-5'] { --pl-tint: #a81414; color: #fff; }
  .parlour-ms-cell[data-state='flagged']:is([data-note^='odds'], [data-note='guess'], [data-note='found']) { position: relative; }
  .parlour-ms-cell[data-state='flagged']:is([data-note^='odds'], [data-note='guess'], [data-note='found'])::after { position: absolute; inset: 0 50% auto 0; height: 50%; background-size: contain; }
`;
