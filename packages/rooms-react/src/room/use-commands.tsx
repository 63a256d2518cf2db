import { Confirm } from '@parlour/react';
import type { Command, Room, RoomSnapshot } from '@parlour/rooms';
import { useState, type ReactNode } from 'react';

/** What to ask before a command that cannot be undone. */
interface Question {
  title: string;
  consequence: string;
  confirmLabel: string;
}

/** What each panel and banner of a room is given. */
export interface RoomPartProps {
  snapshot: RoomSnapshot;
  /** With a question, the command is sent only once it is confirmed. */
  send: (command: Command, question?: Question) => void;
}

/** Gives `send`, and the dialog to show while it is asking. */
export function useCommands(
  room: Room,
  onAnswer: (refusal: string | null) => void,
): [RoomPartProps['send'], ReactNode] {
  const [asking, setAsking] = useState<(Question & { command: Command; isSent?: true }) | null>(
    null,
  );

  async function sendNow(command: Command): Promise<void> {
    const result = await room.command(command);
    onAnswer(result.ok ? null : result.reason);
    // Leaving changes the page's address, which the dialog's own step back in history would undo.
    if (!result.ok || command.type !== 'leave') {
      setAsking((open) => (open?.command === command ? null : open));
    }
  }

  const dialog = asking && (
    <Confirm
      title={asking.title}
      confirmLabel={asking.confirmLabel}
      onCancel={() => setAsking(null)}
      onConfirm={() => {
        if (!asking.isSent) {
          setAsking({ ...asking, isSent: true });
          void sendNow(asking.command);
        }
      }}
    >
      {asking.consequence}
    </Confirm>
  );
  return [
    (command, question) => (question ? setAsking({ ...question, command }) : void sendNow(command)),
    dialog,
  ];
}
