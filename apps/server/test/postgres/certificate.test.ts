import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test } from 'vitest';
import { addressFrom } from '../../src/lib/database-address';
import { openPostgres } from '../../src/storage/postgres';

const hasOpenssl = !spawnSync('openssl', ['version']).error;

test.runIf(hasOpenssl || process.env.CI)(
  'a certificate from a private authority is refused with its cure, and the cure works',
  async () => {
    const [key, cert] = [join(scratch(), 'key.pem'), join(scratch(), 'cert.pem')];
    const making = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'.split(' ');
    const names = 'subjectAltName=DNS:localhost,IP:127.0.0.1';
    execFileSync('openssl', [...making, '-addext', names, '-keyout', key, '-out', cert], { stdio: 'ignore' });
    let greetings = 0;
    // As much of PostgreSQL as agrees to TLS. It hangs up on whoever then trusts it with a greeting.
    const standIn = createServer((socket) =>
      socket.once('data', () => {
        socket.write('S');
        const secure = new TLSSocket(socket, { isServer: true, key: readFileSync(key), cert: readFileSync(cert) });
        secure.on('error', () => secure.destroy());
        secure.once('data', () => {
          greetings++;
          secure.destroy();
        });
      }),
    );
    await once(standIn.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void standIn.close());
    const address = `postgres://host@127.0.0.1:${standIn.address().port}/voyages?sslmode=verify-full`;

    await expect(openPostgres(addressFrom(address))).rejects.toThrow(
      /authority that Node does not know.*sslrootcert=FILE/,
    );
    expect(greetings).toBe(0);
    await expect(openPostgres(addressFrom(`${address}&sslrootcert=${cert}`))).rejects.toThrow(/terminated/);
    expect(greetings).toBeGreaterThan(0);
  },
);
