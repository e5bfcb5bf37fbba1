"""Who a browser is, and which pages it may open."""
