import { setUpPage } from "../ui/page.js";
import { checkClosedDays } from "../ui/recheck.js";

setUpPage();
checkClosedDays();
