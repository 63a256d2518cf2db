import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { openBook, press } from '../fixtures/open.js';
import { FERRY, serve, untilChapter } from '../fixtures/site.js';
import { fakeSpeech } from '../fixtures/speech.js';

const VOICES = [
  { name: 'Anna', lang: 'de-DE', localService: true },
  { name: 'Cloud', lang: 'en-US', localService: false, default: true },
  { name: 'Daniel', lang: 'en_GB', localService: true },
];

test('it speaks and marks each sentence that can be seen, and goes on into the next chapter', async () => {
  serve(
    `${FERRY}chapter-2.html`,
    `<p>Mr. Toad <em>rowed</em>.<sup><a data-note="1">1</a></sup> He<br>sang!</p><hr><p lang="de">Ahoi.</p>` +
      `<details><summary>More</summary><p>Shut.</p></details><aside data-note="1"><p>Note.</p></aside>`,
  );
  const speech = fakeSpeech(VOICES);
  await openBook('#chapter=2');
  await untilChapter('The Quay');
  await press('Read aloud');
  await speech.hears('Mr. Toad rowed.');
  expect([speech.marked(), speech.now().voice.name]).toEqual(['Mr. Toad rowed.', 'Daniel']);
  await speech.goesOn('He sang!', 'Ahoi.');
  expect(speech.now().voice.name).toBe('Anna');
  await speech.goesOn('More', 'Line 0 of The Crossing.');
  await untilChapter('The Crossing');
  await press('Stop reading aloud');
  expect([speech.now(), speech.marked()]).toEqual([undefined, '']);
});

test('it pauses, steps back, and takes another speed and voice at once', async () => {
  const speech = fakeSpeech(VOICES);
  await openBook('#chapter=3');
  await untilChapter('The Crossing');
  await press('Read aloud');
  await speech.hears('Line 0 of The Crossing.');
  await press('Pause');
  await press('Next sentence');
  expect([speech.now(), speech.marked()]).toEqual([undefined, 'Line 1 of The Crossing.']);
  await press('Read on');
  await press('Previous sentence');
  await press('Speed and voice');
  fireEvent.change(screen.getByRole('slider', { name: 'Speed' }), { target: { value: 150 } });
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Voice' }), 'Cloud');
  expect(speech.now()).toMatchObject({
    text: 'Line 0 of The Crossing.',
    rate: 1.5,
    voice: { name: 'Cloud' },
  });
  act(() => speech.now().onerror({ error: 'network' }));
  expect(screen.getByText(/could not speak/)).toBeVisible();
});

test('with no voice for the book’s language, it says so', async () => {
  const speech = fakeSpeech(VOICES.slice(0, 1));
  await openBook();
  await press('Read aloud');
  await waitFor(() => expect(screen.getByText(/no voice for English/)).toBeVisible());
  expect(speech.now()).toBeUndefined();
});
