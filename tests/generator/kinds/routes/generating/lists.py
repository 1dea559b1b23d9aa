"""Lists of places, as a teacher might bring them."""

NAMES = """School, Library, Swimming Pool, Railway Station, Bakery, Castle, Zoo, Market Square,
Fire Station, Hospital, Riverside Park, Cinema, Museum, Harbour, Town Hall, Playground, Stadium,
Post Office, St Mary's Church, Old Bridge, Café, Theatre, Supermarket, Duck Pond, Lighthouse, Farm,
Mosque, Bus Station, Ice Rink, Toy Shop, Rose Garden, Police Station, Airport, Campsite, Beach,
Clock Tower, Dentist, Observatory, Art Gallery, Grandma's""".replace("\n", " ").split(", ")

# Most lie within a few streets of central Cambridge, and four are miles out. To about 100 metres.
CAMBRIDGE = """attraction,latitude,longitude
Market Square,52.2053,0.1190
King's Chapel,52.2048,0.1165
Guildhall,52.2049,0.1192
Round Church,52.2084,0.1189
Trinity College,52.2070,0.1170
Central Library,52.2043,0.1207
Arts Theatre,52.2043,0.1186
Bus Station,52.2050,0.1245
Zoology Museum,52.2033,0.1205
Wooden Bridge,52.2022,0.1150
Castle Mound,52.2120,0.1147
Jesus Green,52.2115,0.1225
Swimming Pool,52.2010,0.1315
Fire Station,52.2028,0.1320
Botanic Garden,52.1935,0.1270
Railway Station,52.1943,0.1372
Hospital,52.1750,0.1405
Airport,52.2050,0.1750
Science Park,52.2340,0.1450
Observatory,52.2140,0.0940
"""

LISTS = {8: "\n".join(NAMES[:8]), 20: CAMBRIDGE, 40: "\n".join(NAMES)}
