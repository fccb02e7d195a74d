"""What `actsmith.web.serve` needs to show a captured site at another address."""
