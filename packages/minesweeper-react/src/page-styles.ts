export const PAGE_STYLES = /* CSS */ `
  .parlour-ms-settings :is(h3, p, dl, dd, figure) { margin: 0; }
  .parlour-ms-settings h3 { padding-top: var(--pl-space-2); font: inherit; font-weight: 700; }
  .parlour-ms-settings p { line-height: 1.35; }
  .parlour-ms-settings :is(select, input).parlour-ms-well { width: 100%; height: 44px; padding: 0 8px; font: inherit; font-size: 16px; text-overflow: ellipsis; }
  .parlour-ms-settings .parlour-copy { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 4px 8px; }
  .parlour-ms-settings .parlour-copy > label { grid-area: 1 / 1; font-weight: 400; }
  .parlour-ms-settings .parlour-copy > [role='status'] { position: static; grid-area: 1 / 1 / 2 / 3; justify-self: end; background: var(--pl-card); color: inherit; font-weight: 700; }
  .parlour-ms-settings .parlour-copy > input { min-width: 0; height: 44px; padding: 0 8px; border: 2px solid; border-color: var(--pl-sunken); background: var(--pl-well); color: inherit; font: inherit; font-size: 16px; text-overflow: ellipsis; }
  .parlour-ms-pair > .parlour-button { padding-inline: 8px; font-size: 14px; }
  .parlour-ms-settings > p[role='status']:empty { display: none; }
  .parlour-ms-settings > p[role='status'] { padding: 8px 10px; border: 1px solid #000; background: #ffffe1; color: #000; }
  .parlour-ms-totals { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 4px; text-align: center; }
  .parlour-ms-totals > div { display: flex; flex-direction: column-reverse; justify-content: flex-end; padding: 4px 2px; border: 1px solid; border-color: var(--pl-sunken); font-size: 12px; line-height: 1.2; }
  .parlour-ms-totals dd { font-size: 20px; font-weight: 700; }
  .parlour-ms-chart svg { display: block; width: 100%; font-size: 11px; }
  .parlour-ms-chart figcaption { padding-top: 4px; font-size: 12px; line-height: 1.3; }
  .parlour-ms-chart text { fill: currentColor; }
  .parlour-ms-chart line { stroke: currentColor; opacity: 0.2; }
  .parlour-ms-chart path { fill: none; stroke: light-dark(#c40000, #ff8f80); stroke-width: 2; }
  .parlour-ms-chart circle { fill: var(--pl-accent); }
  table.parlour-ms-well { width: 100%; border-spacing: 0; font-size: 13px; font-variant-numeric: tabular-nums; text-align: right; }
  table.parlour-ms-well :is(th, td) { padding: 3px 6px; text-align: inherit; white-space: nowrap; }
  table.parlour-ms-well th { background: var(--pl-card); box-shadow: var(--pl-raised); font-weight: 400; }
  table.parlour-ms-well td:first-child { font-weight: 700; }
  p.parlour-ms-well { padding: 40px 16px; text-align: center; }
`;
