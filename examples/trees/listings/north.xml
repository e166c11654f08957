<house><address>12 Elm Street, Salem</address><price>$310,000</price><phone>555-0101</phone><ref>A7</ref></house>
