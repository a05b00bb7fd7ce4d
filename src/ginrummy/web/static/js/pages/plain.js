import { setUpPage } from "../ui/page.js";

setUpPage();
