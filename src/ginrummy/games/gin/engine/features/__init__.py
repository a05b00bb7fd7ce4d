"""What the networks are shown. `layout` names the columns, and the other modules fill them."""
