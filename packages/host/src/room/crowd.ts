import type { Tally } from '@wine-dark-sea/protocol/socket';
import { msg, REACTIONS, type Reaction, type Refusal, refuse, refuseIf, type Table } from '@wine-dark-sea/rules/core';
import { ballotKeyOf, ballotOf, crowdTakesPart } from '@wine-dark-sea/rules/features';
import type { Client } from './host';
import type { PeerTally } from './peers';
import { Throttle } from './throttle';

const BEAT_MS = 1000;

/** How many tallies a reaction is counted in. */
const REACTION_BEATS = 5;

type Surroundings = {
  /** With any pause that is not yet stored. */
  table(): Table;
  elsewhere(): PeerTally[];
  /** `own` has changed. */
  report(): void;
  tell(tally: Tally | null): void;
};

function countsOf(keys: Iterable<string>): Record<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return Object.fromEntries(counts);
}

/**
 * The spectators' reactions and votes, one of each for a connection. Taking one only notes it: the adding up and the
 * telling wait for the next beat. Nothing here reaches the store.
 */
export class Crowd {
  /** As the clients were last told it. */
  tally: Tally | null = null;
  /** This server's share, as of the last beat. */
  own: PeerTally | undefined;
  readonly #reactions = new Map<Client, { reaction: Reaction; beats: number }>();
  /** Each is the suggestion's ballot key. */
  readonly #votes = new Map<Client, string>();
  /** The ballot key of each suggestion that can be voted for, by its id. */
  #ballot = new Map<string, string>();
  readonly #beat = new Throttle(BEAT_MS, () => this.#addUp());

  constructor(private readonly room: Surroundings) {}

  react(client: Client, reaction: Reaction): Refusal | null {
    const refusal = this.#check(client);
    if (refusal) return refusal;
    this.#reactions.set(client, { reaction, beats: REACTION_BEATS });
    this.#beat.ask();
    return null;
  }

  /** Null takes a vote back. */
  vote(client: Client, suggestion: string | null): Refusal | null {
    const refusal = this.#check(client);
    if (refusal) return refusal;
    const key = suggestion === null ? null : this.#ballot.get(suggestion);
    if (key === undefined) return refuse(msg('twist-not-offer', 'That twist is not on offer.'));
    if (key === null) this.#votes.delete(client);
    else this.#votes.set(client, key);
    this.#beat.ask();
    return null;
  }

  leave(client: Client): void {
    const had = [this.#reactions.delete(client), this.#votes.delete(client)];
    if (had.includes(true)) this.#beat.ask();
  }

  /** The table has changed, or another server's share may have. */
  review(): void {
    const table = this.room.table();
    if (this.#ballot.size || table.suggestion.size) this.#redrawBallot(table);
    if (this.#reactions.size && !crowdTakesPart(table)) this.#reactions.clear();
    if (this.tally || this.own || this.room.elsewhere().length) this.#beat.ask();
  }

  stop(): void {
    this.#beat.stop();
  }

  #redrawBallot(table: Table): void {
    const was = this.#ballot;
    this.#ballot = new Map(ballotOf(table).map((suggestion) => [suggestion.id, ballotKeyOf(suggestion)]));
    const standing = new Set(this.#ballot.values());
    if ([...was.values()].some((key) => !standing.has(key)))
      for (const [client, key] of this.#votes) if (!standing.has(key)) this.#votes.delete(client);
  }

  #check({ credential: { seat, overlay } }: Client): Refusal | null {
    const table = this.room.table();
    return (
      refuseIf(seat !== null, msg('spectators', 'That is for spectators.')) ??
      refuseIf(overlay, msg('stream-overlay-cannot', 'A stream’s overlay cannot react or vote.')) ??
      refuseIf(!crowdTakesPart(table), msg('spectators-only-watch', 'Spectators only watch at this table.')) ??
      refuseIf(table.pause.size > 0, msg('play-paused', 'Play is paused.'))
    );
  }

  #addUp(): void {
    for (const [client, held] of this.#reactions) if (held.beats-- === 0) this.#reactions.delete(client);
    const reactions = countsOf(Array.from(this.#reactions.values(), ({ reaction }) => reaction));
    const own =
      this.#reactions.size + this.#votes.size ? { reactions, votes: countsOf(this.#votes.values()) } : undefined;
    if (JSON.stringify(own) !== JSON.stringify(this.own)) {
      this.own = own;
      this.room.report();
    }
    const tally = this.#total();
    if (JSON.stringify(tally) !== JSON.stringify(this.tally)) {
      this.tally = tally;
      this.room.tell(tally);
    }
    // Reactions fade with nobody asking.
    if (this.#reactions.size) this.#beat.ask();
  }

  #total(): Tally | null {
    if (!crowdTakesPart(this.room.table())) return null;
    const shares = this.room.elsewhere().concat(this.own ?? []);
    const sum = (part: keyof PeerTally, key: string) => shares.reduce((sum, share) => sum + (share[part][key] ?? 0), 0);
    const some = ({ count }: { count: number }) => count > 0;
    const reactions = REACTIONS.map((reaction) => ({ reaction, count: sum('reactions', reaction) })).filter(some);
    const votes = [...this.#ballot].map(([suggestion, key]) => ({ suggestion, count: sum('votes', key) })).filter(some);
    return reactions.length + votes.length ? { reactions, votes } : null;
  }
}
