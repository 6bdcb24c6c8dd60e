import * as module from "#wasm/files";
import { serve } from "../shell/serve";

serve(module);
