import { createContext } from 'react';

/** The address of the host's picture of the enemy, if it gave one. */
export const PictureContext = createContext<string | undefined>(undefined);
