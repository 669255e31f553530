// The least that a durable server on our transport could do: it commits each message, and then relays it unread.
import { createServer } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import { Server } from 'socket.io';
import { announce } from './announce';

const database = new Database(join(process.argv[2] ?? '.', 'floor.db'));
database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (room TEXT, body TEXT)');
const begin = database.prepare('BEGIN IMMEDIATE');
const insert = database.prepare('INSERT INTO moves VALUES (?, ?)');
const commit = database.prepare('COMMIT');

const http = createServer();
const io = new Server(http, { serveClient: false });
let waiting: [room: string, body: string][] = [];

function flush(): void {
  const moves = waiting;
  waiting = [];
  begin.run([]);
  for (const move of moves) insert.run(move);
  commit.run([]);
  for (const [room, body] of moves) io.to(room).emit('move', body);
}

io.on('connection', (socket) => {
  const room = String(socket.handshake.auth.table);
  void socket.join(room);
  socket.on('move', (body: string) => {
    if (waiting.push([room, body]) === 1) setImmediate(flush);
  });
});
http.listen(0, '127.0.0.1', () => announce(http));
