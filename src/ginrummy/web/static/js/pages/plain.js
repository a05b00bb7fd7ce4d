import { runPage } from "../ui/page.js";

runPage();
