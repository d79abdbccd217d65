module example.com/shop

go 1.26.0

require example.com/maps v1.0.0

replace example.com/maps => ./third_party/maps
