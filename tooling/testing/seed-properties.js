import fc from 'fast-check';

// A fixed seed makes a failing property fail on every machine.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: 60 });
