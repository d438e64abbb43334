sound_source = files('sound-synthesis.c')
ui_sources += sound_source + files('sound-effects.c')
