import type { Client, Room } from '@wine-dark-sea/host';
import { refused } from '@wine-dark-sea/host';
import {
  type Answer,
  commandMessage,
  MAX_PAGE_SIZE,
  PAGE_SIZE,
  pageMessage,
  pointMessage,
  reactMessage,
  readMessage,
  voteMessage,
} from '@wine-dark-sea/protocol/socket';
import { msg, parse, refuse } from '@wine-dark-sea/rules/core';
import { callPause } from '@wine-dark-sea/rules/features';
import { parseCommand } from '@wine-dark-sea/rules/game';
import type { Context } from '../../config/context';
import { checkMessageLimits } from './message-limits';

/** As a share of the sender's allowance of commands. */
const COST_OF_A_FULL_PAGE = 0.02;

/** `allowance` is whose rate their requests count towards. */
export type Sender = { context: Context; room: Room; client: Client; allowance: string };

type Reply = Answer | Promise<Answer>;

const REQUESTS = ['command', 'page', 'point', 'react', 'vote', 'read', 'writing'] as const;
export type RequestEvent = (typeof REQUESTS)[number];

export function isRequest(event: unknown): event is RequestEvent {
  return REQUESTS.some((request) => request === event);
}

const REPLIES: Record<RequestEvent, (sender: Sender, input: unknown) => Reply> = {
  command({ room, client }, input) {
    const message = parse(commandMessage, input);
    if (message.refusal) return refused(message.refusal);
    const command = parseCommand(message.value.type, message.value.args);
    return command.refusal
      ? refused(command.refusal)
      : room.command(client, message.value.id, { nonce: message.value.nonce, ...command.value });
  },
  page({ context, room, client, allowance }, input) {
    const message = parse(pageMessage, input);
    if (message.refusal) return refused(message.refusal);
    const { size = PAGE_SIZE } = message.value;
    const limited = size > PAGE_SIZE && context.rates.commands(allowance, (size / MAX_PAGE_SIZE) * COST_OF_A_FULL_PAGE);
    return limited ? { ...refused(limited), resend: true } : room.page(client.credential, message.value);
  },
  point({ room, client }, input) {
    const message = parse(pointMessage, input);
    if (message.refusal) return refused(message.refusal);
    return room.signal({ type: 'point', spot: message.value.spot, seat: client.credential.seat });
  },

  react({ room, client }, input) {
    const message = parse(reactMessage, input);
    return message.refusal ? refused(message.refusal) : room.react(client, message.value.reaction);
  },

  vote({ room, client }, input) {
    const message = parse(voteMessage, input);
    return message.refusal ? refused(message.refusal) : room.vote(client, message.value.suggestion);
  },

  read({ room, client }, input) {
    const message = parse(readMessage, input);
    return message.refusal ? refused(message.refusal) : room.markRead(client.credential, message.value.entry);
  },

  writing({
    room,
    client: {
      credential: { seat },
    },
  }) {
    return seat === null
      ? refused(refuse(msg('only-player-table', 'Only a player at this table can do that.')))
      : room.signal({ type: 'writing', seat });
  },
};

function isPause(message: unknown): boolean {
  const named = typeof message === 'object' && message !== null && 'type' in message && message.type === callPause.type;
  return named && !parse(callPause.schema, parse(commandMessage, message).value?.args).refusal;
}

export function reply(sender: Sender, event: RequestEvent, message: unknown): Reply {
  const { rates, closing, limits } = sender.context;
  // A pause has an allowance of its own, which the room keeps.
  const exempt = event === 'command' && sender.client.credential.seat !== null && isPause(message);
  const limited = !exempt && rates.commands(sender.allowance);
  // This may be a resend of a command that was accepted, so it is put off and not refused.
  if (limited) return { ...refused(limited), resend: true };
  if (closing.aborted)
    return { ok: false, ...refuse(msg('server-restarting', 'The server is restarting.')), resend: true };
  const bulky = checkMessageLimits(message, limits);
  return bulky ? refused(bulky) : REPLIES[event](sender, message);
}
