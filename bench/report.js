export function percentile(samples, share) {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)];
}

export const round = (value) => Number(value.toPrecision(3));

export const verdict = (claim, holds) => console.log(`${holds ? 'met   ' : 'MISSED'} ${claim}`);
