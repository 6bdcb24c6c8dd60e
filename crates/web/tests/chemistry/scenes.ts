import type { Scene } from "../site";

export const chemistryScenes: Scene[] = [];
