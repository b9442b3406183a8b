from gmtracker.cli import main

raise SystemExit(main())
