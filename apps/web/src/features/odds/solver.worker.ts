import { type Pools, solve } from '@wine-dark-sea/rules/core';

addEventListener('message', ({ data }: MessageEvent<Pools>) => postMessage(solve(data)));
