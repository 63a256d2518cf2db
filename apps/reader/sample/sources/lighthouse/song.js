// “The Keeper’s Lullaby”, a slow waltz in F. A bar is its chord, then notes as pitch:beats.
export const song = {
  beatsPerMinute: 116,
  chords: {
    F: 'F2 C3 A3',
    Dm: 'D3 A3 F4',
    Bb: 'Bb2 F3 D4',
    C: 'C3 G3 E4',
    Am: 'A2 E3 C4',
    Gm: 'G2 D3 Bb3',
  },
  bars: `
    F | C
    F A4:1 C5:1 F5:1 | Am E5:1.5 C5:0.5 A4:1 | Bb D5:1 F5:1 D5:1 | F C5:2 A4:1
    Gm Bb4:1 D5:1 G5:1 | Dm F5:1.5 E5:0.5 D5:1 | C G4:3 | C E4:2 G4:1
    F A4:1 C5:1 F5:1 | Am E5:1.5 F5:0.5 A5:1 | Bb F5:1 D5:1 Bb4:1 | F A4:2 C5:1
    Gm D5:1 Bb4:1 G4:1 | C C5:1.5 Bb4:0.5 G4:1 | F F4:3 | F A4:2 C5:1
    Bb D5:1.5 F5:0.5 Bb5:1 | F A5:1.5 G5:0.5 F5:1 | Gm G5:1 D5:1 F5:1 | Am E5:2 C5:1
    Dm D5:1 F5:1 A5:1 | Bb G5:1.5 F5:0.5 D5:1 | C E5:3 | C C5:2 Bb4:1
    F A4:1 C5:1 F5:1 | Am E5:1.5 C5:0.5 A4:1 | Bb Bb4:1 D5:1 F5:1 | C E5:1.5 D5:0.5 E5:1
    F F5:3`,
};
