import * as module from "#wasm/print";
import { serve } from "../../shell/serve";

serve(module);
