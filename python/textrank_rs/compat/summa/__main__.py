"""`python -m textrank_rs.compat.summa`"""

from .textrank import main

if __name__ == "__main__":
    main()
