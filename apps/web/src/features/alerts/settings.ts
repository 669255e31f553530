import { create } from 'zustand';
import { localStore } from '../../platform/storage';

type Wishes = { sound: boolean; notify: boolean };

/** How this browser wants to be told of its turn, at every table. */
export const useAlertSettings = create<Wishes>(() => ({
  sound: false,
  notify: false,
  ...localStore.read<Wishes>('alerts'),
}));

useAlertSettings.subscribe((settings) => localStore.write('alerts', settings));
