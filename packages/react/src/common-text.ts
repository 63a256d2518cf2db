import { defineText, type Translate } from './text.ts';

export const useCommonText = defineText('parlour', {
  en: {
    dismiss: 'Dismiss',
    failed: 'This screen could not be shown. Check your connection; a saved game is safe.',
    badConfig: 'This game cannot start with the settings it was given. {{why}}',
    refused: 'That was refused ({{code}}).',
    'reason.bad-config': 'The settings must be an object.',
    'reason.unknown-setting': 'One of the settings is not known to this game.',
    'reason.bad-seats': 'This game is not for that many players.',
    'reason.save-corrupt':
      'The saved game could not be read. It is kept aside, and this is a new one.',
    'reason.save-newer':
      'The saved game is from a newer version. It is kept aside, and this is a new one.',
    'reason.save-too-old':
      'The saved game is too old to open. It is kept aside, and this is a new one.',
    'reason.save-of-other-game': 'Another game is saved under this name. It is kept aside.',
    'reason.save-unwritable':
      'This browser is not saving the game. You can play on, but a reload would lose it.',
    'reason.agent-failed': 'The computer could not make its move. Start a new game to go on.',
  },
  de: {
    dismiss: 'Schließen',
    failed:
      'Diese Ansicht ließ sich nicht anzeigen. Prüfe die Verbindung; ein Spielstand bleibt erhalten.',
    badConfig: 'Mit diesen Einstellungen kann das Spiel nicht beginnen. {{why}}',
    refused: 'Das wurde abgelehnt ({{code}}).',
    'reason.bad-config': 'Die Einstellungen müssen ein Objekt sein.',
    'reason.unknown-setting': 'Eine der Einstellungen kennt dieses Spiel nicht.',
    'reason.bad-seats': 'Für so viele Mitspielende ist dieses Spiel nicht gedacht.',
    'reason.save-corrupt':
      'Der Spielstand ist nicht lesbar. Er wird aufbewahrt, und dies ist ein neues Spiel.',
    'reason.save-newer':
      'Der Spielstand stammt aus einer neueren Version. Er wird aufbewahrt, und dies ist ein neues Spiel.',
    'reason.save-too-old':
      'Der Spielstand ist zu alt. Er wird aufbewahrt, und dies ist ein neues Spiel.',
    'reason.save-of-other-game':
      'Unter diesem Namen ist ein anderes Spiel gespeichert. Es wird aufbewahrt.',
    'reason.save-unwritable':
      'Dieser Browser speichert das Spiel nicht. Du kannst weiterspielen, aber beim Neuladen ginge es verloren.',
    'reason.agent-failed': 'Der Computer konnte nicht ziehen. Beginne ein neues Spiel.',
  },
});

/** Says why a match could not start, be saved or go on. */
export function useTroubleText(own?: Pick<Translate<never>, 'reason'>): (code: string) => string {
  const t = useCommonText();
  return (code) => own?.reason(code) ?? t.reason(code) ?? t('refused', { code });
}
