import * as module from "#wasm/chemistry";
import { serve } from "../shell/serve";

serve(module);
