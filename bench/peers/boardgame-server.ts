import type { Game, LongFormMove } from 'boardgame.io';
import { Server } from 'boardgame.io/server';
import type { Sheet } from '../crew';
import { announce } from '../servers/announce';
import { type Board, NO_SIDE, NO_STAGE, newSecrets, RULES } from '../servers/game';
import { type Commands, TYPES } from '../workload';

type State = Pick<Board, 'stage' | 'active' | 'resisting' | 'secrets'> & { crew: Sheet[]; chronicle: object[] };

function moveOf<Type extends keyof Commands>(type: Type): LongFormMove<State> {
  return {
    // Only the server knows the secrets, and without `redact` the log would show a placement to the other side.
    client: false,
    redact: true,
    ignoreStaleStateID: true,
    move({ G, playerID }, args: Commands[Type]) {
      const { stage, active, resisting, secrets } = G;
      const board: Board = {
        ...{ stage, active, resisting, secrets },
        character: (id) => G.crew.find((one) => one.id === id),
        log: (entry) => G.chronicle.push(entry),
      };
      RULES[type](board, Number(playerID), args);
    },
  };
}

const voyage: Game<State> = {
  name: 'voyage',
  disableUndo: true,
  setup: (_, crew: Sheet[]) => ({
    stage: { ...NO_STAGE },
    active: { ...NO_SIDE },
    resisting: { ...NO_SIDE },
    secrets: newSecrets(),
    crew,
    chronicle: [],
  }),
  turn: { activePlayers: { all: 'playing' } },
  moves: Object.fromEntries(TYPES.map((type) => [type, moveOf(type)])),
  playerView({ G: { secrets, ...open }, playerID }) {
    const role = (['active', 'resisting'] as const).find((one) => String(open[one].player) === playerID);
    return { ...open, hand: role ? secrets[role].rolled : [] };
  },
};

// With no `db` it keeps matches in memory.
const server = Server({ games: [voyage], origins: false });
// `run` takes no address, and by itself would listen on every interface.
const listen = server.app.listen.bind(server.app);
Object.assign(server.app, { listen: (port: number, ready: () => void) => listen(port, '127.0.0.1', ready) });
announce((await server.run(0)).appServer);
