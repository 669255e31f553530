import { type Refusal, refuse } from '@wine-dark-sea/rules/table/refusal';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { COMMAND_WINDOW_S, type ServerLimits } from './limits';

/** Counts one more use under `key`, or `share` of the whole allowance. */
type Rate = (key: string, share?: number) => Promise<Refusal | null>;

function rate(points: number, duration: number, reason: (seconds: number) => string): Rate {
  const limiter = new RateLimiterMemory({ points, duration });
  return (key, share = 0) =>
    limiter.consume(key, Math.max(1, Math.floor(points * share))).then(
      () => null,
      (over) => {
        if (!(over instanceof RateLimiterRes)) throw over;
        return refuse(reason(Math.ceil(over.msBeforeNext / 1000)));
      },
    );
}

const POINTS = 10;

export type Rates = ReturnType<typeof ratesFor>;

/** Commands are counted by seat and not by address, so that friends on one network do not share an allowance. */
export function ratesFor({ commands, newTables }: ServerLimits) {
  return {
    commands: rate(
      commands,
      COMMAND_WINDOW_S,
      (wait) => `That is more than ${commands} moves in ${COMMAND_WINDOW_S} seconds. Wait ${wait} s.`,
    ),
    points: rate(POINTS, COMMAND_WINDOW_S, (wait) => `That is a lot of pointing. Wait ${wait} s.`),
    newTables: rate(
      newTables,
      3600,
      (wait) => `This address has started ${newTables} tables within an hour. Wait ${Math.ceil(wait / 60)} min.`,
    ),
  };
}
