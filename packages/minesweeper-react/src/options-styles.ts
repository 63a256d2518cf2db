export const OPTIONS_STYLES = /* CSS */ `
  .parlour-ms .parlour-ms-options {
    --pl-thumb-border: 0; --pl-thumb-shadow: var(--pl-raised); --pl-well: light-dark(#fff, #25272b);
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr); gap: 0; align-self: stretch;
    width: min(100%, 440px); max-height: var(--parlour-height, 100svh); padding: 3px;
  }
  .parlour-ms-options > [role='tablist'] { display: flex; padding: 3px 6px 0; box-shadow: inset 0 -1px var(--pl-lit); }
  .parlour-ms-options [role='tab'] {
    flex: 1; height: 44px; padding: 0; border: 0; border-top: 4px solid transparent; border-radius: 0; outline-offset: -8px;
    background: none; box-shadow: inset 1px 1px var(--pl-lit), inset -1px 0 #0a0a0a, inset -2px 0 var(--pl-line); color: inherit; font: inherit; cursor: pointer;
  }
  .parlour-ms-options [role='tab'][aria-selected='true'] { border-top-width: 0; background: var(--pl-card); font-weight: 700; }
  .parlour-ms-settings { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--pl-space-2); align-content: start; padding: var(--pl-space-3); overflow-y: auto; }
  .parlour-ms-options .parlour-choice { gap: var(--pl-space-1); }
  .parlour-ms-options .parlour-option { flex-basis: 30%; }
  .parlour-ms-options .parlour-option-face { min-height: 48px; padding-inline: 0; border: 0; box-shadow: var(--pl-raised); font-size: 13px; }
  .parlour-ms-options .parlour-option > :checked + .parlour-option-face { background: #000080; box-shadow: inset 2px 2px #0a0a0a, inset -1px -1px var(--pl-lit); color: #fff; }
  .parlour-ms-options .parlour-toggle > input, .parlour-ms-options .parlour-toggle > input:checked, .parlour-ms-well {
    border: 2px solid; border-color: var(--pl-sunken); border-radius: 0; background: var(--pl-well); color: inherit;
  }
  .parlour-ms-options .parlour-toggle > input, .parlour-ms-options .parlour-toggle > input:checked { width: 28px; height: 28px; transition: none; }
  .parlour-ms-options .parlour-toggle > input:checked { background: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='m3 8 3.5 3.5L13 4' fill='none' stroke='%23fff' stroke-width='2.4'/%3E%3C/svg%3E") #000080; }
  .parlour-ms-actions, .parlour-ms-pair { display: flex; gap: var(--pl-space-2); }
  .parlour-ms-actions { padding: var(--pl-space-2) var(--pl-space-3); border-top: 2px groove var(--pl-lit); }
  .parlour-ms-actions > .parlour-button, .parlour-ms-pair > :not([data-icon]) { flex: 1; min-width: 0; }
  .parlour-ms-actions > .parlour-button[data-default] { border: 1px solid var(--pl-ink); }
  .parlour-ms .parlour-ms-options[data-low] { grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) 130px; width: min(100%, 620px); }
  [data-low] > .parlour-ms-title { grid-column: 1 / 3; }
  [data-low] > .parlour-ms-actions { grid-area: 2 / 2 / 4; flex-direction: column; justify-content: flex-end; border-top: 0; border-left: 2px groove var(--pl-lit); }
  [data-low] > .parlour-ms-actions > .parlour-button { flex: none; padding-inline: 0; }
`;
