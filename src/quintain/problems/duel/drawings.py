"""The probes: small drawn duels that hold their own situation and none above it.

Letters are knights and # is a wall. Below each board are its commands (^ > v <). A knight
named after "dies" is removed by the first push that reaches it, or with a 2 by the second. A board
that ends in | has the outside to its right.
probes.py adds traps, health, numbering, padding and the eight symmetries.

A blocked command changes nothing that the answer shows, so most are followed by a push that
would go differently if anything had moved.
"""

DRAWINGS = {
    "move": """
        A.     AA.
               AA.
               AA.
        A>     A>
    """,
    "own-trap": """
        A.     AAA.
               AAA.
        A>     A>
    """,
    "push": """
        AB.    AAB.    ABB.    A..    .B.    AA...    A..    .BB.
                               AB.    AB.    AABB.    AB.    ABB.
                                      .B.    ..BB.    A..    .BB.
        A>     A>      A>      A>     A>     A>       A>     A>
    """,
    "bystander": """
        AB.    AB.    CAB.    AB.C    A.B    A..    AB..    AAB.    CCC    AB..
        C..    .C.                           .B.    ..CC    .C..    AB.    .B.C
                                                    ..CC            ...    CC.C
        A>     A>     A>      A>      A>     A>     A>      A>      A>     A>

        AA.B.    AAB.C.    A.BB.
                           A.BB.
        A>       A>        A>
    """,
    "wall": """
        A#       AB#    .AB#     .AB.     A.       .B#    ABB#     A.B#     AB#
        B.              ..B.     ..B#     A#       AB.    C...              CD.
        ..                                B.              ....
                                          ..
        A> Av    A>     A> B<    A> B<    A> Av    A>     A> Av    B> A>    A> C>
    """,
    "edge": """
        AB.|    AB|    ABB.|    ABB|    .B.|    .B|    A|       AA|      .AB|     .ABB|    AAB.|
                                        AB.|    AB|    B|       AA|               ..BB|    AA..|
                                                       .|       B.|
                                                                ..|
        A>      A>     A>       A>      A>      A>     A> Av    A> Av    A> B<    B> B<    A>
    """,
    "wide-contact": """
        AB.    AB.    A..    ABB.    AAB.    AB..    .AB#
        AB.    AB.    AB.    ABB.    AAB.    AB.C    .AB.
               AB.    AB.    .BB.
                      .B.
        A>     A>     A>     A>      A>      A>      A> B<
    """,
    "chain": """
        ABC.    ABCD.    .BC.    ABBC.    .B..    ABC.    AB...    ABC#    ABC#
                         AB..             ABC.    ABC.    .BC..            D...
                                          ..C.            ..CD.            ....
        A>      A>       A>      A>       A>      A>      A>       A>      A> Av
    """,
    "repeat": """
        AB..     AB.      A.B.     AB.      AB..     AB.      AB.      ABC..    .A..
                                                     CD.      C..               BC..
                                                              ...               ....
        A> A>    A> B<    A> A>    A> A<    A> B>    A> C>    A> C^    A> A>    B> Av

        AB.C.    AAB..    ABC.     ABB..    AB.#        .C.      ..C      AB...
                 AA...             ABB..    ....        AB.      AB.      ..C..
                                                        ...      ...
        A> A>    A> A>    A> C<    A> A>    A> A> B<    A> Cv    A> Cv    A> Av A>
    """,
    "removal": """
        AB.       ABB.      ABC.      ABC.      AB..      .B.       AB.       ABB.
                  .BB.                                    AB.       CD.       CD..
        A>        A>        A>        A>        A> A>     A>        A> C>     C> A>
        dies B    dies B    dies B    dies C    dies B2   dies B    dies B    dies B
    """,
    "fork": """
        AB.    AB.    .BC.    ABB.    AB..    AB.    AB..     ABD.
        AC.    AC.    ABD.    AC..    ACD.    A..    AC..     ACE.
               AD.                            AC.
        A>     A>     A>      A>      A>      A>     A> A>    A>
    """,
    "partly-blocked": """
        AB.    AB.    ABC.    AB..    ABC.    .BC.    AB.|    .AB.     .AB.     AB.    AB.
        A#.    AC#    .B#.    ACD#    AD#.    ABD#    ACC|    .AC#     .A#.     AC#    AC.
                                                                                AD.    AD#
        A>     A>     A>      A>      A>      A>      A>      A> B<    A> B<    A>     A>
    """,
    "crowd": """
        AB.    AB.    ABC.    AB.         ABC.
        CD.    C.E    DE..    CD.         ...D
        ...    .D.    ..F.    EF.         EF.G
        A>     A>     A>      A> C> E>    A> E>
    """,
    "command-to-removed": """
        AB.C.     AB.       AB.       ABB.C.    ABC.      AB..      AB..C.
                            ..C       .BB...              .B..
                            ...
        A> B>     A> B<     A> Bv     A> B>     A> B<     A> B<     A> B> B>
        dies B    dies B    dies B    dies B    dies B    dies B    dies B
    """,
    "vacated": """
        AB.C.     ACB.#     ACB.|     AB..      ACB...      .AB.      ABC.#     ABC..
                                      ..C.                  ...C      .B...
                                      ..D.                  ...D
        A> A>     A> A>     A> A>     A> D^     A> A> A>    A> D^ A>  A> A>     A> A>
        dies B    dies B    dies B    dies B    dies B      dies B    dies C    dies B
    """,
    "diamond": """
        ABD.    ABBE.    ABDE.    ABE.    ABD..    .BCE.    ABD.    ABD.     ABDF.
        ACD.    ACDE.    ACD..    ACE.    ACD..    ABDE.    A.D.    ACD.     ACDF.
                                  ADE.                      ACD.             AE...
        A>      A>       A>       A>      A> A>    A>       A>      A> D<    A>

        ABBE..    ABBBF..
        ACDE..    ACDEF..
        A> A>     A> A>
    """,
}
