import { parentPort } from 'node:worker_threads';
import { type Pools, solve } from '@wine-dark-sea/rules/core';

parentPort?.on('message', (pools: Pools) => parentPort?.postMessage(solve(pools)));
