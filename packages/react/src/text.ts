import { shared } from './catalogues.ts';
import { defineText } from './define-text.ts';

export const useText = defineText(shared.namespace, shared.bundled, shared.further);
