import { createServer } from 'node:http';
import { type Client, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Sheet } from '../crew';
import { announce } from '../servers/announce';
import { type Board, NO_SIDE, NO_STAGE, newSecrets, RULES } from '../servers/game';
import { TYPES } from '../workload';
import { Character, Epithet, State } from './colyseus-state';

class Voyage extends Room {
  onCreate({ crew }: { crew: Sheet[] }): void {
    const state = new State();
    Object.assign(state.stage, NO_STAGE);
    Object.assign(state.active, NO_SIDE);
    Object.assign(state.resisting, NO_SIDE);
    for (const { epithets, motivations, ...sheet } of crew) {
      const character = Object.assign(new Character(), sheet);
      character.motivations.push(...motivations);
      for (const { words, traits } of epithets) {
        const epithet = Object.assign(new Epithet(), { words });
        epithet.traits.push(...traits);
        character.epithets.push(epithet);
      }
      state.crew.push(character);
    }
    this.state = state;
    // No tick: a patch leaves after each command.
    this.patchRate = 0;

    const characters = new Map(state.crew.map((character) => [character.id, character]));
    const board: Board = {
      stage: state.stage,
      active: state.active,
      resisting: state.resisting,
      secrets: newSecrets(),
      character: (id) => characters.get(id),
      log: (entry) => state.chronicle.push(JSON.stringify(entry)),
      // With a StateView, every patch would be encoded again for each player.
      deal: (player, rolled) => this.clients.find(({ userData }) => userData === player)?.send(0, rolled),
    };
    // Messages go by number, which is the shortest that Colyseus offers.
    for (const [code, type] of TYPES.entries()) {
      this.onMessage(code, (client, args) => {
        RULES[type](board, client.userData, args);
        this.broadcastPatch();
      });
    }
  }

  onJoin(client: Client, { player }: { player: number }): void {
    client.userData = player;
  }
}

const http = createServer();
const transport = new WebSocketTransport({ server: http, pingInterval: 10_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('voyage', Voyage);
await server.listen(0, '127.0.0.1');
announce(http);
