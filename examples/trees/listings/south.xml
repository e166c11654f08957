<home cost="$455,000"><agentTel>555-0188</agentTel><street>4 Bay Road, Tampa</street><views>204</views></home>
