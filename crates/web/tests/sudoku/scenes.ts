import type { Scene } from "../site";

export const sudokuScenes: Scene[] = [];
