import { create } from 'zustand';
import { browserShelf } from '../../platform/storage';

type Wishes = { sound: boolean; notify: boolean };

/** How this browser wants to be told of its turn, at every table. */
export const useWishes = create<Wishes>(() => ({
  sound: false,
  notify: false,
  ...browserShelf.read<Wishes>('alerts'),
}));

useWishes.subscribe((wishes) => browserShelf.write('alerts', wishes));
