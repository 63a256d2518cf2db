import { shared } from './language/catalogues.ts';
import { defineText } from './language/define-text.ts';

export const useText = defineText(shared.namespace, shared.bundled, shared.further);
