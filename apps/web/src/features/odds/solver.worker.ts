import { type Pools, solve } from '@wine-dark-sea/rules/model/odds/solver';

addEventListener('message', ({ data }: MessageEvent<Pools>) => postMessage(solve(data)));
