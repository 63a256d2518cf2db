export const REVIEW_STYLES = /* CSS */ `
  .parlour-ms-status:has(> .parlour-ms-scrubber) { justify-content: center; padding: 0 2px 14px; white-space: nowrap; }
  /* The whole panel drags, and the track lies along its foot. */
  .parlour-ms-scrubber { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; padding: 0 6px; background: linear-gradient(var(--pl-line) 0 0) 50% calc(100% - 9px) / calc(100% - 12px) 3px no-repeat; appearance: none; cursor: pointer; touch-action: pan-y; }
  .parlour-ms-scrubber::-webkit-slider-thumb { width: 16px; height: 42px; border: 0; border-radius: 0; background: linear-gradient(var(--pl-accent) 0 0) 0 calc(100% - 4px) / 100% 13px no-repeat; box-shadow: none; appearance: none; }
  .parlour-ms-scrubber::-moz-range-thumb { width: 16px; height: 42px; border: 0; border-radius: 0; background: linear-gradient(var(--pl-accent) 0 0) 0 calc(100% - 4px) / 100% 13px no-repeat; }
  .parlour-ms[data-frame='sideways'] .parlour-ms-scrubber { display: none; }
`;
