import type { Client } from './host';

/** A room's clients, counted as they come and go, so that one spectator's arrival never means going through the rest. */
export class Connections {
  readonly all = new Set<Client>();
  /** Those that have a seat. */
  readonly players = new Set<Client>();
  readonly overlays = new Set<Client>();

  /** The overlays are among them. */
  get spectators(): number {
    return this.all.size - this.players.size;
  }

  add(client: Client): void {
    this.all.add(client);
    if (client.credential.seat !== null) this.players.add(client);
    else if (client.credential.overlay) this.overlays.add(client);
  }

  delete(client: Client): boolean {
    this.players.delete(client);
    this.overlays.delete(client);
    return this.all.delete(client);
  }
}
