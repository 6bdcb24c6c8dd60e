import * as module from "#wasm/sudoku";
import { serve } from "../shell/serve";

serve(module);
