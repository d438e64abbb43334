# The first of the targets returned is the list of compiled catalogues.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
