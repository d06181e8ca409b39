from arcgames.cli import main

raise SystemExit(main())
