### What people call each op.

op-encode-param = Encode a parameter
op-encode-segment = Encode a segment
op-encode-path = Encode a path
op-decode-param = Decode a parameter
op-decode-segment = Decode a segment
op-build-query = Build a query
op-parse-query = Parse a query
op-encode-list = Encode a list
op-decode-list = Decode a list
op-build-url = Build a URL
op-request = Request a URL with a value
op-client = Call an API client
op-split = Split a URL
op-resolve = Resolve a reference
op-normalize = Normalise a URL
op-to-ascii = Write a host in ASCII
op-sign-query = Sign parameters
op-sign-url = Sign a URL
op-keep-url = Keep a finished URL
op-name-download = Name a download
op-send = Send a request
op-endpoints = Give out URLs from an app
