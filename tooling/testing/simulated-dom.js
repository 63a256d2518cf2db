import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

// This only ends a wait that is stuck. A lazy screen is compiled when a test first opens it.
configure({ asyncUtilTimeout: 20_000 });

afterEach(() => {
  cleanup();
  localStorage.clear();
  sessionStorage.clear();
});

// Vitest has no globals here, so Testing Library cannot say this itself.
globalThis.IS_REACT_ACT_ENVIRONMENT = true;
